"""Networks as combinations of parts: embeddings, a sequence encoder, pooling and sharing."""
