"""An OpenAI-compatible endpoint whose answers come from a folder, so that any model can stand in for a provider."""
