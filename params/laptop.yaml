# The committed results: real corpora on two cores. params/rates.yaml chose the learning rates.
extends: paper.yaml
note: >-
  Unlike the paper: only the top layer of roberta-base trains, at larger rates; meta-training is 300
  episodes of 16 shots (60 for methods that read labels) on 1,200 rows of each of six corpora;
  masked-language training is two passes over 1,000 texts; three seeds; paraphrased definitions.
  ToxiGen has other rows and Covid degraded text, so neither is comparable with the published scores.

training_corpora: {davidson: 1200, trac: 1200, olid: 1200, hateval: 1200, sbic: 1200, dynahate: 1200}
seeds: 3
control_ks: [16, 32]
ablation_ks: [16, 128]

settings:
  define_your_terms:
    trainable_layers: 1
    max_length: 96
    meta_episodes: 300
    meta_shots: [16]
    meta_learning_rate: 2e-4
    pretrain_epochs: 2
    pretrain_learning_rate: 2e-4
    learning_rate: 1e-4
  HateBERT: &baseline {learning_rate: 3e-4, head_learning_rate: 3e-4}
  RoBERTa_untrained: *baseline
  RoBERTa_binary: *baseline
  RoBERTa_retrained: {<<: *baseline, pretrain_texts: 1000}
  ProtoNet: {learning_rate: 3e-4}
  ProtoMAML: {inner_steps: 1, learning_rate: 2e-5}
  MLDG: {learning_rate: 2e-4, head_learning_rate: 1e-3}
  # Trained for longer, these learn to match the label that they are shown, and ignore the text.
  ProtoNet_Token: &brief {meta_episodes: 60, meta_learning_rate: 1e-4}
  ProtoNet_Label: *brief
  ProtoNet_Full: *brief
  JE_ProtoNet: &joint {<<: *brief, meta_attention_learning_rate: 0}
  JE_ProtoNet_CLS: {<<: *joint, attention_learning_rate: 0, head_learning_rate: 1e-3}
  knn: {grid: {neighbours: [5, 15]}}
  decision_tree: {grid: {max_depth: [16, 64]}}
  random_forest: {leaf_texts: 2, grid: null}
  neural: &network {hidden_size: 64, epochs: 8, patience: 2}
  multitask: *network
  transformers: {trainable_layers: 1, batch_size: 32, learning_rate: 3e-4, head_learning_rate: 3e-4}

notebooks:
  corpora:
    corpora: [toxigen, hatexplain, implicit_hate, covid, stormfront, fox]
  baselines:
  meta_learning:
  with_label:
  definitions:
    seeds: 5
    ablation_ks: [16, 64]
    note: >-
      Five seeds. Unlike the paper's methods, this one reads raw text with e5-base-v2, and needs no
      validation rows. Definitions are our paraphrases. ToxiGen has other rows and Covid degraded
      text, so neither is comparable with the published scores.
  classic_ml: &benchmark
    corpora: [hatexplain, davidson, stormfront, fox]
    training_corpora: []
    ablation_corpora: [fox]
    seeds: 1
    note: Ten folds keep near-duplicates together. Classic models search small grids inside the training fold.
  neural: &slow
    <<: *benchmark
    slow_folds: {hatexplain: 1, davidson: 1, stormfront: 1}
    main_methods: [cnn_gru_skipgram, roberta_tokens_bilstm]
    note: >-
      Unlike the paper: networks run ten folds of Fox, and two of them one fold of each other corpus.
      They have 64 units, and train for at most 8 epochs. Embeddings come from the training folds.
  multitask:
    <<: *slow
    main_methods: [mtl_learned_roberta_tokens, mtl_learned_control]
    auxiliary: emotion
    other_auxiliaries: [olid]
    note: >-
      Multi-task networks run ten folds of Fox, and learned sharing one fold of each other corpus. The
      auxiliary task is TweetEval's single-label emotion, and the embeddings are RoBERTa's static tokens.
  transformers:
    <<: *slow
    main_methods: [DefinitionClassifier, roberta_finetuned, roberta_features]
    note: >-
      Unlike the paper: only the top layer is fine-tuned, on ten folds of Fox, and for RoBERTa on one fold
      of each other corpus. Frozen RoBERTa and DefinitionClassifier run all ten.
  report:
