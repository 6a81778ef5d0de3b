name: costfn
channels:
  - conda-forge
dependencies:
  - python=3.13.16
  - quarto=1.9.38
  - nodejs=24.16.0
  - pip
  - pip:
      - --editable .[book]
      - --requirement requirements.txt
