"""The functions of vLLM, SGLang, FLA, FlashKDA and FlashInfer under their own names: one module per dialect."""
