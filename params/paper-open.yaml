# The paper's settings on the corpora that download with no request or form. It needs a GPU.
extends: paper.yaml
notes:
  define_your_terms: >-
    Settings are the paper's, with the corpora that cannot be downloaded left out: Implicit Hate from
    the held-out ones, and Waseem, Golbeck, Founta, OLID and Toraman from the ten for training. The
    definitions are our paraphrases.

corpora: [hatexplain, toxigen, covid]
training_corpora: {davidson: 5000, trac: 10000, hateval: 8000, sbic: 10000, dynahate: 10000}

notebooks:
  corpora:
  baselines:
  meta_learning:
  with_label:
  definitions:
  classic_ml: &benchmark
    corpora: [hatexplain, kurrek, fox, stormfront, davidson, qian_reddit]
    training_corpora: []
    seeds: 1
    note: Unlike the paper's, our folds keep near-duplicates together. Waseem and OLID are left out.
  neural: *benchmark
  multitask: {<<: *benchmark, auxiliary: emotion}
  transformers: *benchmark
  report:
