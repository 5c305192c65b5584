schema: schema.graphql
emitLegacyCommonJSImports: false
generates:
  src/sdk/generated/: &operations
    documents: src/sdk/*.graphql
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
      enumsAsTypes: true
      useTypeImports: true
      strictScalars: true
      scalars:
        DateTime: string
        Decimal: string
        JSON: unknown
  src/dashboard/generated/:
    <<: *operations
    documents: src/dashboard/*.graphql
