# An adapter for the large English encoder. It is not shipped, since it gains little: see docs/results.md.
extends: adapter.yaml
encoder: intfloat/e5-large-v2
pretrain_steps: 1500
