# Rebuilds the adapter for the large English encoder.
extends: adapter.yaml
encoder: intfloat/e5-large-v2
pretrain_steps: 1500
