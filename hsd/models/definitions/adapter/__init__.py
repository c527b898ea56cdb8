"""The recipe that trains DefinitionClassifier's adapters."""
