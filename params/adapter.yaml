# Rebuilds the adapter that DefinitionClassifier ships with.
note: Two passes over corpora whose stated licence allows commercial use.

# Held out: every copy of these corpora's texts is removed from the training rows.
corpora: [toxigen, hatexplain, implicit_hate, covid, hatecheck, fox]
training_corpora: {davidson: 2800, trac: 900, stormfront: 1800, dynahate_binary: 9000, sbic: 9000}
cleaning: none

notebooks:
  adapter:
