# Do our implementations reach the published scores? All of roberta-base, at Table 4's settings.
extends: paper.yaml
notes:
  define_your_terms: >-
    All layers train, at the paper's fine-tuning settings. The definitions are our paraphrases.
  JE_ProtoNet_CLS: >-
    Meta-training was stopped early: it is 50 episodes of 8 shots on six corpora, where the paper has
    1,500 of 16 to 128 on ten.

corpora: [hatexplain, implicit_hate]
training_corpora: {davidson: 5000, trac: 10000, olid: 6000, hateval: 8000, sbic: 10000, dynahate: 10000}
ks: [256]
control_ks: []
ablation_ks: [256]
ablation_corpora: [hatexplain]
seeds: 3
meta_episodes: 50
meta_shots: [8]

notebooks:
  fidelity:
