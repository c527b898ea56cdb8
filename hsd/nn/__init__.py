"""What methods stand on: the encoder, the training loop, the hub, hardware and checkpoints."""
