# The hosts import Triton for compiling, after which a process cannot interpret our kernels. So their tests are
# collected only when named, and test_hosts.py runs them in a process of their own.
collect_ignore = ["hosts"]
