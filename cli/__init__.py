"""The kda-aot command."""
