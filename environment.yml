# micromamba create -f environment.yml (or conda env create), from this folder.
# Only conda-forge has a build of gensim for Python 3.14. The other libraries come from PyPI.
name: hsd
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - gensim>=4.4
  - pip
  - pip:
      - --editable .[embeddings,word2vec]
