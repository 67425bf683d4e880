"""What all drills share: questions, answers and explanations."""
