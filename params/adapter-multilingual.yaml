# Rebuilds the adapter for languages other than English.
extends: adapter.yaml
encoder: sentence-transformers/paraphrase-multilingual-mpnet-base-v2
pretrain_steps: 1800
training_corpora:
  [dynahate_binary, measuring_hate, sbic, goemotions, hatemoji, holistic_bias, gahd, told_br, cold, korean]
