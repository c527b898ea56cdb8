"""The methods of Define Your Terms: baselines, meta-learning, and those that read labels."""
