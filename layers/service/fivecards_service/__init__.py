"""What the Lambda functions share: requests, errors, tokens and the store."""
