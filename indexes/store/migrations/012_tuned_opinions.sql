-- The NLI model is now tuned, and its scores are on another scale, so the candidates are read again.
UPDATE concern_candidates SET nli = NULL, denied = 0, model = NULL;
