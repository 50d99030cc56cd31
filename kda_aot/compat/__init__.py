"""The functions of vLLM, SGLang, FLA and FlashKDA under their own names: one module per dialect."""
