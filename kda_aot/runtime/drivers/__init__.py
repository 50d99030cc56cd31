"""The CUDA and HIP bindings."""
