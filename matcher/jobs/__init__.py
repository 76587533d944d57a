"""What front ends ask of the pipeline: rounds, guesses and groups, under rulings and with a second opinion."""
