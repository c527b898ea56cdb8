# Rebuilds the English adapter that DefinitionClassifier ships with.
note: Every corpus's stated licence allows commercial use.

# Held out: every copy of these corpora's texts is removed from the training rows.
corpora:
  [toxigen, hatexplain, implicit_hate, covid, hatecheck, fox, davidson, stormfront, edos, convabuse,
   unhealthy, germeval, multilingual_hatecheck]
training_corpora: [dynahate_binary, measuring_hate, sbic, goemotions, hatemoji, holistic_bias]
cleaning: none

notebooks:
  adapter:
