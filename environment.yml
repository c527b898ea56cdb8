# micromamba create -f environment.yml (or conda env create), from this folder.
name: hsd
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget>=0.9
  - datasets>=3
  - filelock>=3.15
  - huggingface_hub>=1
  - gensim>=4.4
  - h5py>=3.11
  - ipykernel>=6.29
  - ipywidgets>=8
  - jupyterlab>=4
  - lazy-loader>=0.4
  - matplotlib-base>=3.9
  - numpy>=2
  - openpyxl>=3.1
  - pandas>=2.2
  - papermill>=2.6
  - platformdirs>=4
  - pooch>=1.8
  - pyarrow>=17
  - pydantic>=2.8
  - pytorch>=2.7
  - pyyaml>=6
  - requests>=2.32
  - safetensors>=0.6.1
  - scikit-learn>=1.6
  - scipy>=1.13
  - seaborn-base>=0.13
  - tqdm>=4.66
  - transformers>=5.4,<6
  - typer>=0.15
  - pip
  - pip:  # hsd itself, with the few small libraries that are not listed above
      - --editable .
