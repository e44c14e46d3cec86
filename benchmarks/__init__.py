"""Speed, as ratios beside peers in one run: python -m benchmarks"""
