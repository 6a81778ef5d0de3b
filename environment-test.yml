# What the tests need beyond environment.yml. Kept apart so that building the book stays light.
name: costfn-test
channels:
  - conda-forge
dependencies:
  - actionlint=1.7.12
  - firefox=157.0
  - geckodriver=0.37.1
