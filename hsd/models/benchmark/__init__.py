"""The methods of the benchmarking system: classic, neural and transformers."""
