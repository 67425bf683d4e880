"""Every sentence about poker. Sentences are whole, so that they can be translated."""
