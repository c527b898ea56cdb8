"""The classic models: n-gram counts, their weightings, and four classifiers over them."""
