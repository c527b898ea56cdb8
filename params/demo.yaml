# The first run, and the classroom: a small encoder on the embedded corpus, in a few minutes.
notes:
  define_your_terms, neural, multitask, transformers: Training is much shorter than in the papers.
  roberta_features, bert_features: The *_features rows are ours, and the paper has no such method.

corpora: [demo_tactics]
training_corpora: [demo_tone, demo_hostility, demo_target]
ks: [2, 4, 8, 16]
control_ks: [4]
ablation_ks: [16]
seeds: 3

settings:
  define_your_terms:
    encoder: &encoder sentence-transformers/all-MiniLM-L6-v2
    trainable_layers: 1
    learning_rate: 3e-4
    attention_learning_rate: 3e-4
    head_learning_rate: 3e-3
    meta_episodes: 60
    meta_shots: [4, 8]
    meta_learning_rate: 3e-4
    meta_attention_learning_rate: 3e-4
    meta_max_norm: null  # one layer trains steadily without clipping
    pretrain_learning_rate: 3e-4
  neural: &network {encoder: *encoder, hidden_size: 32, batch_size: 16, epochs: 8, validation_share: 0}
  multitask: {<<: *network, auxiliary: demo_target, epochs: 5}
  transformers: {encoder: *encoder, trainable_layers: 1, learning_rate: 3e-4, head_learning_rate: 3e-3, epochs: 5}

notebooks:
  corpora:
  baselines:
    # HateBERT is its own encoder, and this one cannot fill in masked words.
    methods: [RoBERTa_untrained, RoBERTa_binary]
    epochs: 10
  meta_learning:
  with_label:
  definitions:
  classic_ml:
    corpora: [demo_tone, demo_hostility]
    ablation_corpora: [demo_tone]
    settings: {svm: {grid: {C: [0.1, 1]}}}
    folds: 3
    seeds: 1
  neural: &folds
    corpora: [demo_tone]
    folds: 3
    seeds: 1
    methods: [cnn_skipgram, bilstm_skipgram, roberta_tokens_bilstm]
  multitask:
    <<: *folds
    methods: [mtl_learned_roberta_tokens, mtl_learned_control]
  transformers: {<<: *folds, methods: [DefinitionClassifier, roberta_finetuned, roberta_features]}
  report:
