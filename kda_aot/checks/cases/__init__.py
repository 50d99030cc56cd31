"""One module for each catalog op, named after it, with a `make_case(bucket, workload)`."""
