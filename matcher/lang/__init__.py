"""One module for each language. No other stage names a language."""

from overens.matcher.lang.english import ENGLISH
from overens.matcher.lang.language import AnswerLanguage
from overens.matcher.lang.polish import POLISH

__all__ = ["LANGUAGES", "AnswerLanguage"]

# In the order of the columns of a concepts file. A text that leans to no language is read in the first.
LANGUAGES = (ENGLISH, POLISH)
