"""Speed and memory, as ratios measured in one run. `python -m benchmarks` runs them all."""

import os

# Before NumPy loads. The app keeps BLAS to one thread too: on a busy machine more only spin.
for _name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ[_name] = "1"
