# Do our implementations reach the published scores? All of roberta-base, at Table 4's settings.
extends: paper.yaml
notes:
  define_your_terms: >-
    All layers train, at the paper's fine-tuning settings. The definitions are our paraphrases.
  ProtoNet, JE_ProtoNet, JE_ProtoNet_CLS: >-
    Meta-training is the paper's 1,500 episodes at its rates, but of 16 shots on six corpora, where it has
    16 to 128 on ten. Its gradients are clipped, on which the paper is silent.

corpora: [hatexplain, implicit_hate]
training_corpora: {davidson: 5000, trac: 10000, olid: 6000, hateval: 8000, sbic: 10000, dynahate: 10000}
ks: [16, 64, 256]
control_ks: []
ablation_ks: [256]
ablation_corpora: [hatexplain]
seeds: 3
meta_shots: [16]

notebooks:
  fidelity:
    # The committed runs are a part of this study. Remove this line to make the rest, which takes hours.
    stored_only: true
