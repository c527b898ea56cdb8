# How laptop.yaml's learning rates were chosen, on validation rows from the train splits.
extends: laptop.yaml
notes: null  # laptop.yaml's describe the chosen settings, and not the candidates
note: Macro F1 on 128 validation rows per class, averaged over the held-out corpora.

score_on: validation
validation_shots: 128
ks: [16, 128]
seeds: 1

notebooks:
  rates:

# A candidate changes these settings and keeps the rest from laptop.yaml.
sweep:
  RoBERTa_untrained:
    - {learning_rate: 1e-4, head_learning_rate: 1e-4}
    - {learning_rate: 3e-4, head_learning_rate: 3e-4}
    - {learning_rate: 1e-4, head_learning_rate: 1e-3}
  RoBERTa_binary:
    - {learning_rate: 3e-4, head_learning_rate: 3e-4}
    - {learning_rate: 1e-4, head_learning_rate: 1e-3}
  ProtoNet:
    - {learning_rate: 1e-4}
    - {learning_rate: 3e-4}
  ProtoMAML:
    - {learning_rate: 1e-4, head_learning_rate: 1e-4}
    - {learning_rate: 5e-5, head_learning_rate: 1e-4}
    - {learning_rate: 2e-5, head_learning_rate: {16: 1e-4, 64: 1e-3}}
  MLDG:
    - {learning_rate: 1e-4, head_learning_rate: {16: 5e-3, 64: 7e-3, 256: 5e-4}}
    - {learning_rate: 2e-4, head_learning_rate: 1e-3}
    - {learning_rate: 1e-4, head_learning_rate: 1e-3}
