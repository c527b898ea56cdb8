# Define Your Terms at its full length and rates, on an encoder a fifth the size of roberta-base.
# The seeds, the K and the claims' tests were fixed before any of the runs.
extends: paper.yaml
notes:
  define_your_terms: >-
    Rates and epochs are the paper's, but the encoder is far smaller than its roberta-base. The definitions
    are our paraphrases.
  ? ProtoNet, ProtoMAML, MLDG, ProtoNet_Token, ProtoNet_Label, ProtoNet_Full, JE_ProtoNet, JE_ProtoNet_CLS
  : >-
    Meta-training is the paper's 1,500 episodes of 16 to 128 shots, on six of its ten corpora. Its gradients
    are clipped, on which the paper is silent.

training_corpora: {davidson: 5000, trac: 10000, olid: 6000, hateval: 8000, sbic: 10000, dynahate: 10000}
ablation_ks: [16, 256]
encoder: sentence-transformers/all-MiniLM-L6-v2

notebooks:
  baselines:
    # HateBERT is another encoder, and this one has no masked-language head to retrain.
    methods: [RoBERTa_untrained, RoBERTa_binary]
  meta_learning:
  with_label:
  report:
