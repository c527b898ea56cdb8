extends: paper.yaml
training_corpora: {davidson: 1200, trac: 1200, olid: 1200, hateval: 1200, sbic: 1200, dynahate: 1200}
seeds: 3
trainable_layers: 1
max_length: 96
meta_episodes: 300
meta_shots: [16]
