AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: fivecards ranks poker hands and hosts the game 5 CARDS.

Parameters:
  GameLifetimeDays:
    Description: Days that a game is kept after its last change.
    Type: Number
    Default: 30
    MinValue: 1
  CorsOrigins:
    Description: Other sites whose pages may call the API, comma-separated, or *. The built-in client needs none.
    Type: String
    Default: ""
  CallsPerSecond:
    Description: The throttle on each route, as both rate and burst.
    Type: Number
    Default: 200
    MinValue: 1
  NewGamesPerSecond:
    Description: The throttle on creating games, and that on rematches.
    Type: Number
    Default: 10
    MinValue: 1
  OddsPerSecond:
    Description: The throttle on odds, where one call may compute for some seconds.
    Type: Number
    Default: 5
    MinValue: 1
  LogRetentionDays:
    Description: Days that logs are kept.
    Type: Number
    Default: 14
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
  AlarmEmail:
    Description: An address to notify of alarms, if any.
    Type: String
    Default: ""

Conditions:
  HasCorsOrigins: !Not [!Equals [!Ref CorsOrigins, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

# The functions that use the table declare AWS_ENDPOINT_URL_DYNAMODB, empty, because `sam local`
# overrides only declared variables. boto3 takes an empty value as none.
Globals:
  Function:
    Runtime: python3.13
    Architectures: [x86_64]
    Timeout: 20  # the store gives up in time to answer 503 within this; API Gateway waits for 30
    Layers: [!Ref CardsLayer, !Ref ServiceLayer]

Resources:
  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref CallsPerSecond
        ThrottlingBurstLimit: !Ref CallsPerSecond
      RouteSettings:
        POST /odds:
          ThrottlingRateLimit: !Ref OddsPerSecond
          ThrottlingBurstLimit: !Ref OddsPerSecond
        POST /games:
          ThrottlingRateLimit: !Ref NewGamesPerSecond
          ThrottlingBurstLimit: !Ref NewGamesPerSecond
        POST /games/{id}/rematch:
          ThrottlingRateLimit: !Ref NewGamesPerSecond
          ThrottlingBurstLimit: !Ref NewGamesPerSecond
      CorsConfiguration: !If
        - HasCorsOrigins
        - AllowOrigins: !Split [",", !Ref CorsOrigins]
          AllowMethods: [GET, POST]
          AllowHeaders: [authorization, content-type, idempotency-key, if-none-match]
          ExposeHeaders: [etag, retry-after]
          MaxAge: 7200
        - !Ref AWS::NoValue
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        Format: >-
          {"request_id":"$context.requestId","time":"$context.requestTime","ip":"$context.identity.sourceIp",
          "route":"$context.routeKey","status":"$context.status","ms":"$context.responseLatency",
          "error":"$context.integrationErrorMessage"}

  GamesTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: game_id, AttributeType: S}]
      KeySchema: [{AttributeName: game_id, KeyType: HASH}]
      TimeToLiveSpecification: {AttributeName: expires_at, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  CardsLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64, ContextPath: layers}
    Properties:
      Description: Poker ranking and the rules of 5 CARDS.
      ContentUri: layers/cards
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  ServiceLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64, ContextPath: layers}
    Properties:
      Description: What the functions share, and third-party packages.
      ContentUri: layers/service
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  RankFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/rank
      Handler: fivecards_rank.handler.lambda_handler
      MemorySize: 1024
      LoggingConfig: {LogGroup: !Ref FunctionLogs}
      Events:
        RankQuery:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/rank"}
        RankBody:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/rank"}
        Showdown:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/showdown"}
        Odds:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/odds"}

  LobbyFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/lobby
      Handler: fivecards_lobby.handler.lambda_handler
      MemorySize: 512
      LoggingConfig: {LogGroup: !Ref FunctionLogs}
      Environment:
        Variables:
          TABLE_NAME: !Ref GamesTable
          GAME_LIFETIME_DAYS: !Ref GameLifetimeDays
          AWS_ENDPOINT_URL_DYNAMODB: ""
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem]
              Resource: !GetAtt GamesTable.Arn
      Events:
        Create:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/games"}
        Join:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/games/{id}/players"}
        Start:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/games/{id}/start"}
        Rematch:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/games/{id}/rematch"}

  TurnFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/turn
      Handler: fivecards_turn.handler.lambda_handler
      MemorySize: 512
      LoggingConfig: {LogGroup: !Ref FunctionLogs}
      Environment:
        Variables:
          TABLE_NAME: !Ref GamesTable
          GAME_LIFETIME_DAYS: !Ref GameLifetimeDays
          AWS_ENDPOINT_URL_DYNAMODB: ""
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem]
              Resource: !GetAtt GamesTable.Arn
      Events:
        Turn:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/games/{id}/turns"}
        Resign:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/games/{id}/resign"}

  ViewFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/view
      Handler: fivecards_view.handler.lambda_handler
      MemorySize: 512
      LoggingConfig: {LogGroup: !Ref FunctionLogs}
      Environment:
        Variables:
          TABLE_NAME: !Ref GamesTable
          GAME_LIFETIME_DAYS: !Ref GameLifetimeDays
          AWS_ENDPOINT_URL_DYNAMODB: ""
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem]  # it saves the moves that a clock has forced
              Resource: !GetAtt GamesTable.Arn
      Events:
        View:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/games/{id}"}

  SiteFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/site
      Handler: fivecards_site.handler.lambda_handler
      MemorySize: 256
      LoggingConfig: {LogGroup: !Ref FunctionLogs}
      Events:
        Client:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/"}
        Static:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/static/{name}"}
        Docs:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/docs"}
        OpenApi:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/openapi.json"}

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/vendedlogs/${AWS::StackName}-access
      RetentionInDays: !Ref LogRetentionDays

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: HasAlarmEmail
    Properties:
      Subscription: [{Protocol: email, Endpoint: !Ref AlarmEmail}]

  ServerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered 5xx, for a defect or a storage fault.
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      Period: 300
      Statistic: Sum

  FunctionErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A function crashed or timed out.
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - Id: rank
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions: [{Name: FunctionName, Value: !Ref RankFunction}]
        - Id: lobby
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions: [{Name: FunctionName, Value: !Ref LobbyFunction}]
        - Id: turn
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions: [{Name: FunctionName, Value: !Ref TurnFunction}]
        - Id: view
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions: [{Name: FunctionName, Value: !Ref ViewFunction}]
        - Id: site
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions: [{Name: FunctionName, Value: !Ref SiteFunction}]

  FunctionThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda refused a call for lack of concurrency.
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - Id: rank
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Throttles
              Dimensions: [{Name: FunctionName, Value: !Ref RankFunction}]
        - Id: lobby
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Throttles
              Dimensions: [{Name: FunctionName, Value: !Ref LobbyFunction}]
        - Id: turn
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Throttles
              Dimensions: [{Name: FunctionName, Value: !Ref TurnFunction}]
        - Id: view
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Throttles
              Dimensions: [{Name: FunctionName, Value: !Ref ViewFunction}]
        - Id: site
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Throttles
              Dimensions: [{Name: FunctionName, Value: !Ref SiteFunction}]

Outputs:
  Url:
    Description: The base URL of the API and of the browser client.
    Value: !GetAtt Api.ApiEndpoint
  TableName:
    Description: The table of games, which outlives the stack.
    Value: !Ref GamesTable
