# The paper's settings on the corpora that download with no request or form. It needs a GPU.
extends: paper.yaml
note: >-
  The paper's settings, with the corpora that cannot be downloaded left out: Implicit Hate from the
  held-out ones, and Waseem, Golbeck, Founta, OLID and Toraman from the ten for training. Definitions
  are our paraphrases, and ToxiGen's rows are the human-scored ones, so its scores are not comparable.

corpora: [toxigen, hatexplain, covid]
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
    note: >-
      Ten folds that keep near-duplicates together. Embeddings come from the training folds. Waseem
      and OLID are left out.
  neural: *benchmark
  multitask: {<<: *benchmark, auxiliary: emotion}
  transformers: *benchmark
  report:
