# Define Your Terms and the benchmarking system as published. It needs a GPU, and corpora that come
# on request: see `hsd data`. Learning rates and epochs (Table 4) are each method's defaults.
notes:
  define_your_terms: Settings are the paper's, and the definitions are our paraphrases.
  DefinitionClassifier: Unlike the papers' methods, our DefinitionClassifier reads uncleaned text.
  classic_ml: Classic models search any grid inside the training fold.
  neural, multitask: Embeddings come from the training folds alone.
  multitask: The auxiliary task is TweetEval's single-label emotion, unless a row names another.
  roberta_features, bert_features: The *_features rows are ours, and the paper has no such method.

corpora: [hatexplain, implicit_hate, toxigen, covid]
test_size: {toxigen: 2740, hatexplain: 2000, implicit_hate: 1340, covid: 2000}  # at most
training_corpora:  # Table 1's sample sizes
  waseem: 3000
  golbeck: 10000
  davidson: 5000
  trac: 10000
  founta: 10000
  olid: 6000
  hateval: 8000
  sbic: 10000
  dynahate: 10000
  toraman: 10000
ks: [16, 32, 64, 128, 256]
control_ks: [16, 64]
ablation_ks: [16, 32, 64, 128, 256]
seeds: 5

settings:
  define_your_terms:
    encoder: FacebookAI/roberta-base
    meta_episodes: 1500  # 5 meta-epochs of 300
    meta_shots: [16, 32, 64, 128]
    attention_heads: 3
  RoBERTa_retrained: {pretrain_epochs: 5}
  # Each grid is searched inside the training fold.
  knn: {grid: {neighbours: [5, 15], stop_words: [keep, remove], idf: [idf, redundancy]}}
  svm: {grid: {C: [0.03, 0.1, 0.3]}}
  decision_tree: {grid: {max_depth: [16, 64], word_form: [plain, stem]}}
  random_forest: {min_texts: 3, grid: {leaf_texts: [1, 3], word_form: [plain, stem]}}

notebooks:
  corpora:
  baselines:
  meta_learning:
  with_label:
  definitions:
  classic_ml: &benchmark
    corpora: [hatexplain, waseem, kurrek, fox, stormfront, davidson, qian_reddit]
    training_corpora: []
    seeds: 1
    note: Unlike the paper's, our folds keep near-duplicates together.
  neural: *benchmark
  multitask: {<<: *benchmark, auxiliary: emotion, other_auxiliaries: [olid]}
  transformers: *benchmark
  report:
