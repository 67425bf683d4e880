import subprocess
import sys

# Each in a process of its own, so that none warms a cache for the next.
for name in sys.argv[1:] or ("engine", "start_up", "frozen_start_up", "frames", "long_session"):
    print(f"# {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
