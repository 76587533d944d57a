"""Evidence to a verdict, a confidence and a reason: certain rules, then the classifier, then the guards."""
