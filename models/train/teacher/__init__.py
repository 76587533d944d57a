"""The transformer from which the phrase model takes its first word vectors. It is needed only in training."""
