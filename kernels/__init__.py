"""Device code. `kda_aot.catalog` declares the arguments of each kernel."""
