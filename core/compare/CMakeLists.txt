# Comparison of runs.
