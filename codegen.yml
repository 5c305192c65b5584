schema: schema.graphql
importExtension: .ts
config:
  useTypeImports: true
  inlineFragmentTypes: combine
  strictScalars: true
  scalars:
    ID: string
    DateTime: string
    Decimal: string
    JSON: unknown
generates:
  # The enums and inputs that any operation uses.
  src/sdk/generated/schema.ts:
    documents: src/*/*.graphql
    plugins: [.ci/print-inputs.ts]
    config:
      generateOperationTypes: false
      # The two sets repeat each other's names. Each is validated below.
      skipDocumentsValidation: true
  src/sdk/generated/graphql.ts: &operations
    documents: src/sdk/*.graphql
    plugins: [typescript-operations, .ci/print-documents.ts]
    config:
      importSchemaTypesFrom: src/sdk/generated/schema.ts
  src/dashboard/generated/graphql.ts:
    <<: *operations
    documents: src/dashboard/*.graphql
