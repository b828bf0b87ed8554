Transform: AWS::Serverless-2016-10-31
Description: The baseline for the benchmarks, which write each requirements.txt from the lock.

Resources:
  Rank:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: rank, Handler: app.lambda_handler, Runtime: python3.13}
  Turn:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: turn, Handler: app.lambda_handler, Runtime: python3.13}
