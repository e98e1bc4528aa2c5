# micromamba create -f tools/train/environment.yml
name: yomiawase
channels: [conda-forge]
dependencies:
  - python=3.12
  - lightgbm=4.7
  - pytorch-cpu=2.10
  - numpy=2.5
  - onnx=1.21
  - onnxruntime=1.24
  - mypy=1.20
  - ruff=0.16
