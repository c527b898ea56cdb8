"""DefinitionClassifier and its parts: an adapter, text features, a closed-form head."""
