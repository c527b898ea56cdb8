# Define Your Terms and the benchmarking system as published. It needs a GPU, and corpora that come
# on request: see `hsd data`. Learning rates and epochs (Table 4) are each method's defaults.
note: >-
  The paper's settings. Definitions are our paraphrases, and ToxiGen's rows are the human-scored
  ones, so its scores are not comparable with the published ones.

corpora: [toxigen, hatexplain, implicit_hate, covid]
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

encoder: FacebookAI/roberta-base
meta_episodes: 1500  # 5 meta-epochs of 300
meta_shots: [16, 32, 64, 128]
attention_heads: 3
settings:
  RoBERTa_retrained: {pretrain_epochs: 5}

notebooks:
  corpora:
  baselines:
  meta_learning:
  with_label:
  classic_ml:
    corpora: [hatexplain, waseem, kurrek, fox, stormfront, davidson, qian_reddit]
    training_corpora: []
    seeds: 1
    note: Ten folds that keep near-duplicates together, with untuned settings.
  report:
