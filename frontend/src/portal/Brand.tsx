import { useOperator, useOperatorName } from './shared/operator';

export function Brand() {
  const logo = useOperator()?.logo_url;

  return (
    <div className="brand">
      {logo && <img src={logo} alt="" />}
      <span>{useOperatorName()}</span>
    </div>
  );
}
