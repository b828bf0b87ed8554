AWSTemplateFormatVersion: "2010-09-09"
Description: An alert on the whole account's monthly bill. It is apart from template.yaml because many regions lack its type.

Parameters:
  Dollars: {Type: Number}
  Email: {Type: String}

Resources:
  Budget:
    Type: AWS::Budgets::Budget
    Properties:
      Budget: {BudgetType: COST, TimeUnit: MONTHLY, BudgetLimit: {Amount: !Ref Dollars, Unit: USD}}
      NotificationsWithSubscribers:
        - Notification: {NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 100}
          Subscribers: [{SubscriptionType: EMAIL, Address: !Ref Email}]
