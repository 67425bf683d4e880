"""The wording that several features share. Sentences are whole, so they can be translated."""
